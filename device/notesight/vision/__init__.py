"""Frame -> sightings."""
