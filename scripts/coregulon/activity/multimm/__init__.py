"""The parts of the MultiMM paper's methods. `activity.methods` puts them together."""
