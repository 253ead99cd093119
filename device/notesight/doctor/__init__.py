"""Checking the parts of the glasses, for whoever maintains them."""
