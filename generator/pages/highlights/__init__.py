"""What stands out in a venue or a topic, from facts and counts alone."""
