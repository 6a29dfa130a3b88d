"""Readers of eye-tracker recordings, a file for each device."""
