"""Random draws for a batch of pictures, from torch's seeded generator."""

import math

import torch
from torch import Tensor


class Dice:
    """Every draw has shape (count, *shape)."""

    def __init__(self, count: int) -> None:
        self.count = count

    def between(self, low: float, high: float, *shape: int) -> Tensor:
        return low + (high - low) * torch.rand(self.count, *shape)

    def scale(self, low: float, high: float, *shape: int) -> Tensor:
        """Uniform in the logarithm."""
        return self.between(math.log(low), math.log(high), *shape).exp()

    def normal(self, spread: float, *shape: int) -> Tensor:
        return spread * torch.randn(self.count, *shape)

    def chance(self, probability: float, *shape: int) -> Tensor:
        """1 with this probability, else 0."""
        return (torch.rand(self.count, *shape) < probability).float()

    def pick(self, options: Tensor) -> Tensor:
        return options[torch.randint(len(options), (self.count,))]
