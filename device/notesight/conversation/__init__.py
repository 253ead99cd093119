"""Commands and sightings -> words. Pure: no input, no output, and the time is passed in."""
