"""The papers that wait for review: which they are, how well each fits, and writing one into the keeper's own file."""
