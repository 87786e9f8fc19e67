"""The parts that screens are made of. Text from anyone else reaches them as Rich text."""
