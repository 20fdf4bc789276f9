"""Meshes, textures and off-screen targets on the graphics card. All go when their context does."""

import ctypes
from collections.abc import Sequence

import numpy as np

from ..scene.atlas import Pixels
from ..scene.layout import Array
from ..scene.mesh import VERTEX_FIELDS, Mesh
from . import gl

Size = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, bottom, right and top, in pixels from the bottom left."""

_FLOAT_BYTES = 4


def _describe_columns(first_location: int, fields: Sequence[int], divisor: int) -> None:
    offset = 0
    for location, width in enumerate(fields, first_location):
        gl.glEnableVertexAttribArray(location)
        stride, start = sum(fields) * _FLOAT_BYTES, ctypes.c_void_p(offset * _FLOAT_BYTES)
        gl.glVertexAttribPointer(location, width, gl.GL_FLOAT, False, stride, start)
        gl.glVertexAttribDivisor(location, divisor)
        offset += width


def _upload(target: int, buffer: int, data: bytes, usage: int) -> None:
    gl.glBindBuffer(target, buffer)
    gl.glBufferData(target, len(data), data, usage)


class Model:
    """A mesh, uploaded once. With `instance_fields` it is drawn once for each row given."""

    def __init__(self, mesh: Mesh, instance_fields: Sequence[int] = ()) -> None:
        self._count = mesh.triangles.size
        self._array = gl.new(gl.glGenVertexArrays)
        gl.glBindVertexArray(self._array)
        vertices, indices, self._instances = (gl.new(gl.glGenBuffers) for _ in range(3))
        _upload(
            gl.GL_ELEMENT_ARRAY_BUFFER, indices, mesh.triangles.astype(np.uint32).tobytes(), gl.GL_STATIC_DRAW
        )
        _upload(gl.GL_ARRAY_BUFFER, vertices, mesh.vertices.astype(np.float32).tobytes(), gl.GL_STATIC_DRAW)
        _describe_columns(0, VERTEX_FIELDS, 0)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._instances)
        _describe_columns(len(VERTEX_FIELDS), instance_fields, 1)

    def draw(self) -> None:
        gl.glBindVertexArray(self._array)
        gl.glDrawElements(gl.GL_TRIANGLES, self._count, gl.GL_UNSIGNED_INT, None)

    def draw_each(self, rows: Array) -> None:
        if len(rows):
            gl.glBindVertexArray(self._array)
            _upload(gl.GL_ARRAY_BUFFER, self._instances, rows.astype(np.float32).tobytes(), gl.GL_STREAM_DRAW)
            gl.glDrawElementsInstanced(gl.GL_TRIANGLES, self._count, gl.GL_UNSIGNED_INT, None, len(rows))


class ScreenTriangle:
    """A triangle over the whole target. Its corners come from screen.vert."""

    def __init__(self) -> None:
        self._array = gl.new(gl.glGenVertexArrays)

    def draw(self) -> None:
        gl.glBindVertexArray(self._array)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)


class Texture:
    """A picture on the graphics card."""

    def __init__(self) -> None:
        self.handle = gl.new(gl.glGenTextures)
        self.bind()
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)

    def bind(self) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.handle)

    def bind_to(self, unit: int) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        self.bind()
        gl.glActiveTexture(gl.GL_TEXTURE0)

    def allocate(self, size: Size, storage: int, pixels: Pixels | None = None) -> None:
        self.bind()
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, storage, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)

    def load(self, size: Size, pixels: Pixels) -> None:
        """Small print is ragged until `smooth` is called, which takes a software renderer a while."""
        self.allocate(size, gl.GL_RGBA8, pixels)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)

    def smooth(self) -> None:
        self.bind()
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_NEAREST)


class Canvas:
    """A texture to draw into."""

    def __init__(self, storage: int = gl.GL_RGBA8) -> None:
        self.handle = gl.new(gl.glGenFramebuffers)
        self.texture = Texture()
        self._storage = storage

    def resize(self, size: Size) -> None:
        self.texture.allocate(size, self._storage)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.handle)
        gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, self.texture.handle, 0)


class DepthCanvas:
    """Colour and depth to draw into and then blit from, multisampled if `samples` is above zero."""

    def __init__(self, samples: int = 0, colour: Canvas | None = None) -> None:
        """With `colour` it draws straight into that canvas, and holds only the depth."""
        self.handle = colour.handle if colour else gl.new(gl.glGenFramebuffers)
        self._has_colour = colour is None
        self._samples, self._size = samples, (0, 0)
        self._colour, self._depth = (gl.new(gl.glGenRenderbuffers) for _ in range(2))

    def resize(self, size: Size) -> None:
        """Leaves it bound."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.handle)
        if size == self._size:
            return
        self._size = size
        # Depth is blitted into Qt's target, so it must have Qt's format.
        depth = (self._depth, gl.GL_DEPTH24_STENCIL8, gl.GL_DEPTH_STENCIL_ATTACHMENT)
        colour = (self._colour, gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0)
        for buffer, storage, attachment in (depth, colour) if self._has_colour else (depth,):
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, buffer)
            gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, self._samples, storage, *size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, buffer)


def stretch(source: int, source_size: Size, target: int, size: Size) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
    gl.glBlitFramebuffer(0, 0, *source_size, 0, 0, *size, gl.GL_COLOR_BUFFER_BIT, gl.GL_LINEAR)


def blit(source: int, target: int, size: Size, what: int, box: Box | None = None) -> None:
    box = box or (0, 0, *size)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
    gl.glBlitFramebuffer(*box, *box, what, gl.GL_NEAREST)
