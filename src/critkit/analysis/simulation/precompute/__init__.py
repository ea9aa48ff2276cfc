"""Runs the rules beforehand, to fill in the tables that the fast path plays from."""
