"""Random drawings of one shape, made in batches on the training device, as the tower gets them from files."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

from demo.tasks import COLOURS, SHAPES

# A drawing's colour lies between two shades of its name.
SHADES = {
    "red": ("ff0000", "dc143c", "c81e1e", "e63946", "b90000", "f44336"),
    "orange": ("ffa500", "ff7f0e", "ff8c00", "ff7f27", "f39c12", "fb923c"),
    "yellow": ("ffff00", "ffd700", "fae646", "fff200", "f0dc00", "ffff66"),
    "green": ("008000", "00ff00", "2ca02c", "22b14c", "006400", "78c850"),
    "blue": ("0000ff", "1f77b4", "1e90ff", "000080", "3f48cc", "64b4f0"),
    "purple": ("800080", "9467bd", "8a2be2", "a349a4", "663399", "a020f0"),
    "pink": ("ffc0cb", "ff69b4", "ff1493", "ffaec9", "e377c2", "ff8fb0"),
    "brown": ("8b4513", "784828", "966432", "a0522d", "654321", "8c564b"),
    "black": ("000000", "000000", "000000", "141414", "202020", "000000"),
    "grey": ("808080", "808080", "696969", "a0a0a0", "7f7f7f", "a9a9a9"),
    "white": ("ffffff", "ffffff", "ffffff", "f8f8f8", "f0f0f0", "ffffff"),
}
# Each shape is a polygon or a star: its points, the radius between them, the turn that stands it upright,
# its largest radius in a picture of side 1, and how far it may be stretched and sheared.
GEOMETRY = {
    "circle": (256, 1.0, 0.0, 0.5, 0.1, 0.0),
    "square": (4, 0.7071, math.pi / 4, 0.67, 0.15, 0.0),
    "triangle": (3, 0.5, 0.0, 0.58, 0.35, 0.6),
    "star": (5, 0.43, 0.0, 0.52, 0.1, 0.0),
    "": (256, 1.0, 0.0, 0.5, 0.0, 0.0),  # a picture of one colour
}
TO_YCC = ((0.299, 0.587, 0.114), (-0.1687, -0.3313, 0.5), (0.5, -0.4187, -0.0813))


class Artist:
    """Pictures are [count, 3, height, width] from 0 to 1. No method waits for the device."""

    def __init__(self, device: torch.device) -> None:
        self.device = device
        shades = [[list(bytes.fromhex(shade)) for shade in SHADES[name]] for name in COLOURS]
        self.shades = torch.tensor(shades, device=device) / 255
        self.geometry = torch.tensor([GEOMETRY[name] for name in SHAPES], device=device)
        self.to_ycc = torch.tensor(TO_YCC, device=device)
        self.from_ycc = torch.linalg.inv(torch.tensor(TO_YCC)).to(device)
        steps = torch.arange(8, device=device)
        cosines = F.normalize((steps[:, None] * (steps + 0.5) * math.pi / 8).cos(), dim=1)
        self.cosines = torch.kron(cosines, cosines)
        self.quantiser = (12 + 7 * (steps[:, None] + steps)) / 255  # near JPEG's own at quality 50

    def uniform(self, count: int, low: float = 0, high: float = 1, channels: int = 1) -> Tensor:
        return low + (high - low) * torch.rand(count, channels, 1, 1, device=self.device)

    def distance(self, shapes: Tensor, height: int, width: int) -> tuple[Tensor, Tensor]:
        """Each pixel's distance from the shape's edge, negative inside; and the shape's radius."""
        count = len(shapes)
        points, inner, upright, largest, stretch, shear = self.geometry[shapes].T[:, :, None, None, None]
        inner = inner + (points == 5) * self.uniform(count, -0.07, 0.1)
        radius = largest * min(height, width) * self.uniform(count, 0.22, 1)
        reach = radius / largest / 2 * (self.uniform(count, 1, 1.15))
        roaming = torch.where(self.uniform(count) < 0.4, 0.1, 1.0)

        def axis(size: int, *shape: int) -> Tensor:
            centre = size / 2 + (size / 2 - reach).clamp(min=0) * roaming * self.uniform(count, -1, 1)
            return (torch.arange(size, device=self.device) + 0.5).view(shape) - centre

        x, y = axis(width, 1, width), axis(height, height, 1)
        tilt = self.uniform(count, -math.pi, math.pi) * (self.uniform(count) < 0.45)
        x, y = x * tilt.cos() + y * tilt.sin(), y * tilt.cos() - x * tilt.sin()
        x = x * (stretch * self.uniform(count, -1, 1)).exp()
        x = x + y * shear * self.uniform(count, -1, 1) * (self.uniform(count) < 0.3)

        # Fold the plane onto half of one side, which runs from (1, 0) to the inner radius.
        half = math.pi / points
        angle = ((torch.atan2(x, -y) - upright + half).remainder(2 * half) - half).abs()
        normal = torch.atan2(1 - inner * half.cos(), inner * half.sin())
        return torch.hypot(x, y) * (angle - normal).cos() - radius * normal.cos(), radius

    def paint(self, colours: Tensor, shapes: Tensor, height: int, width: int) -> Tensor:
        count = len(shapes)

        def named(name: str) -> Tensor:
            return (colours == COLOURS.index(name))[:, None, None, None]

        first, second = self.shades[colours, torch.randint(6, (2, count), device=self.device)][
            ..., None, None
        ]
        ink = torch.lerp(first, second, self.uniform(count) ** 2) + self.uniform(count, -0.04, 0.04, 3)
        kind = self.uniform(count)
        pale = torch.where(kind < 0.4, self.uniform(count, 0.82, 1, 3), 1.0)
        dark = self.uniform(count, 0, 0.2, 3) * (kind < 0.07)
        is_dark = (named("white") | (kind < 0.14)) & ~named("black")
        paper = torch.where(is_dark, dark, pale)

        distance, radius = self.distance(shapes, height, width)
        sharpness = torch.where(self.uniform(count) < 0.4, 100.0, self.uniform(count, 0.6, 1.4))
        line = (radius * self.uniform(count, math.log(0.012), math.log(0.15)).exp()).clamp(min=1.2)
        outer, inner = ((0.5 - edge * sharpness).clamp(0, 1) for edge in (distance, distance + line))
        style = self.uniform(count)
        rim = torch.where((style > 0.85) & ~is_dark, 0.0, ink)
        drawn = torch.lerp(torch.lerp(paper, rim, outer), torch.where(style < 0.22, paper, ink), inner)
        return torch.where((shapes == SHAPES.index(""))[:, None, None, None], ink, drawn).clamp(0, 1)

    def compress(self, pictures: Tensor) -> Tensor:
        """What a lossy codec does: halves the colour's resolution, and rounds the cosines of 8 x 8 blocks."""
        step = (self.quantiser * self.uniform(len(pictures), 0.05, 1.2)).view(-1, 1, 1, 1, 64)

        def rounded(planes: Tensor) -> Tensor:
            blocks = planes.unflatten(3, (-1, 8)).unflatten(2, (-1, 8)).transpose(3, 4).flatten(4)
            blocks = ((blocks @ self.cosines.T / step).round() * step) @ self.cosines
            return blocks.unflatten(4, (8, 8)).transpose(3, 4).reshape_as(planes)

        ycc = torch.einsum("ac,nchw->nahw", self.to_ycc, pictures)
        chroma = F.interpolate(rounded(F.avg_pool2d(ycc[:, 1:], 2)), scale_factor=2, mode="bilinear")
        return torch.einsum("ca,nahw->nchw", self.from_ycc, torch.cat([rounded(ycc[:, :1]), chroma], 1))

    def draw(self, count: int, height: int, width: int, enlargement: float) -> tuple[Tensor, Tensor, Tensor]:
        """Pictures from files `enlargement` times smaller, with the indices of their colours and shapes."""
        colours = torch.randint(len(COLOURS), (count,), device=self.device)
        shapes = (torch.rand(count, device=self.device) * (len(SHAPES) - 0.7)).long()  # few are plain
        small = (16 * max(2, round(side / enlargement / 16)) for side in (height, width))
        pictures = self.paint(colours, shapes, *small)
        lossy = (count + 1) // 3
        if lossy:
            pictures[:lossy] = self.compress(pictures[:lossy])
        if pictures.shape[2:] != (height, width):
            pictures = F.interpolate(pictures, (height, width), mode="bicubic")
        return pictures.clamp(0, 1), colours, shapes
