"""The recipe for the default eye-contact model. See docs/contact-model.md."""
