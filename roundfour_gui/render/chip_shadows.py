"""The shadows that chips throw on each other and on everything else. Only a graphics card has the time."""

from collections.abc import Callable

import numpy as np

from ..scene.layout import Array
from . import gl
from .buffers import Texture

TEXTURE_UNIT = 1
_SIZE = 2048
_REACH = 15.0
"""Half the side of the box that the light looks into."""


class ChipShadows:
    """A picture of how far the key light gets before it meets a chip."""

    def __init__(self, towards_light: Array) -> None:
        across = np.cross((0, 1, 0), towards_light)
        across /= np.linalg.norm(across)
        self.matrix = np.identity(4)
        """From the world to the light's clip space."""
        self.matrix[:3, :3] = np.array([across, np.cross(towards_light, across), -towards_light]) / _REACH
        self.matrix[:3, 3] = self.matrix[:3, :3] @ (0, -3, 0)

        self._texture, self._target = Texture(), gl.new(gl.glGenFramebuffers)
        depth = gl.GL_DEPTH_COMPONENT
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_DEPTH_COMPONENT24, _SIZE, _SIZE, 0, depth, gl.GL_FLOAT, None
        )
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_COMPARE_MODE, gl.GL_COMPARE_REF_TO_TEXTURE)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_DEPTH_ATTACHMENT, self._texture.handle, 0)
        gl.glDrawBuffer(gl.GL_NONE)
        gl.glReadBuffer(gl.GL_NONE)

    def cast(self, draw_chips: Callable[[], None]) -> None:
        """Changes the bound target and the viewport."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glViewport(0, 0, _SIZE, _SIZE)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthMask(True)
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)
        draw_chips()
        self._texture.bind_to(TEXTURE_UNIT)
