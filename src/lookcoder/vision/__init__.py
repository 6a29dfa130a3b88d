"""Networks and tracking: what is where in a frame."""
