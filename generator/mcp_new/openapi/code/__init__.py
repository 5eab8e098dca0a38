"""The parts of a tool's file that vary with its record, laid out as each formatter would."""
