"""From a recording with gaze to looks at objects and faces."""
