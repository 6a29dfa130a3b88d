"""Training and cross-validating eye-contact models on a lab's own coding."""
