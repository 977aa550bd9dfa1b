"""Measurements that anyone can run on their own papers."""
