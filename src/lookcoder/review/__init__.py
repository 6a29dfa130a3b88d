"""The browser page for checking, correcting and blind coding."""
