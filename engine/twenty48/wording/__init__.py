"""The sentences that both front ends show."""
