"""The parts that the games' set-up screens share."""
