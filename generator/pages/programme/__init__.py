"""What the programme's page kind is made from: its layout, its wording of times, and its calendar file."""
