"""What if: a line of words read as a scenario, and a river's answer to it through GR4J."""
