"""Trains, exports and evaluates the demo model in demo/model. See docs/internals/demo-model.md."""
