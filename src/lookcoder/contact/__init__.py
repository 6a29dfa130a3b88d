"""From a point-of-view video to each person's looks into the camera."""
