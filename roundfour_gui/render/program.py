"""Shader programs, built from the files in shaders/."""

import ctypes
import re
from collections.abc import Callable
from functools import cache

import numpy as np

from .. import resources
from ..scene.layout import Array
from ..scene.pieces import Setting
from . import gl
from .chip_shadows import TEXTURE_UNIT
from .constants import glsl_constants

TABLE_UNIT = TEXTURE_UNIT + 1


class ShaderError(Exception):
    """The driver would not compile or link a shader."""


@cache
def _source(name: str, toy: str) -> str:
    """Each toy has a toy.glsl of its own."""
    text = resources.shader(f"{toy}/{name}" if name == "toy.glsl" else name).read_text(encoding="utf-8")
    return re.sub(r'#include "(.+)"', lambda match: _source(match[1], toy), text)


def _require(
    handle: int, status: int, read: Callable[..., None], read_log: Callable[..., None], name: str
) -> None:
    succeeded, log = np.zeros(1, np.int32), ctypes.create_string_buffer(4096)
    read(handle, status, succeeded)
    if not succeeded[0]:
        read_log(handle, len(log), None, log)
        raise ShaderError(f"{name}: {log.value.decode(errors='replace')}")


def assembled(name: str, setting: Setting, defines: tuple[str, ...]) -> str:
    """The whole text that the driver is given."""
    header = [
        "#version 330 core",
        *(f"#define {define}" for define in defines),
        glsl_constants(setting),
    ]
    return "\n".join([*header, _source(name, setting.name)])


def _compiled(kind: int, name: str, setting: Setting, defines: tuple[str, ...]) -> int:
    shader: int = gl.glCreateShader(kind)
    text = ctypes.c_char_p(assembled(name, setting, defines).encode())
    gl.glShaderSource(
        shader, 1, ctypes.cast(ctypes.pointer(text), ctypes.POINTER(ctypes.POINTER(ctypes.c_char))), None
    )
    gl.glCompileShader(shader)
    _require(shader, gl.GL_COMPILE_STATUS, gl.glGetShaderiv, gl.glGetShaderInfoLog, name)
    return shader


class Program:
    """A linked pair of shaders."""

    def __init__(self, setting: Setting, vertex: str, fragment: str, *defines: str) -> None:
        self._handle = gl.glCreateProgram()
        shaders = (
            _compiled(gl.GL_VERTEX_SHADER, vertex, setting, defines),
            _compiled(gl.GL_FRAGMENT_SHADER, fragment, setting, defines),
        )
        for shader in shaders:
            gl.glAttachShader(self._handle, shader)
        gl.glLinkProgram(self._handle)
        for shader in shaders:
            gl.glDetachShader(self._handle, shader)
            gl.glDeleteShader(shader)
        _require(
            self._handle,
            gl.GL_LINK_STATUS,
            gl.glGetProgramiv,
            gl.glGetProgramInfoLog,
            f"{vertex} with {fragment}",
        )
        gl.glUseProgram(self._handle)
        gl.glUniform1i(gl.glGetUniformLocation(self._handle, b"chipShadows"), TEXTURE_UNIT)
        gl.glUniform1i(gl.glGetUniformLocation(self._handle, b"table"), TABLE_UNIT)
        self._locations: dict[str, int] = {}
        self._values: dict[str, float | Array] = {}

    def use(self, **uniforms: float | Array) -> None:
        """An array is sent again only if it is another array, so none may be changed in place."""
        gl.glUseProgram(self._handle)
        for name, value in uniforms.items():
            if name not in self._locations:
                self._locations[name] = gl.glGetUniformLocation(self._handle, name.encode())
            if (location := self._locations[name]) < 0 or self._values.get(name) is value:
                continue
            self._values[name] = value
            if not isinstance(value, np.ndarray):
                gl.glUniform1f(location, float(value))
            elif value.ndim == 1:
                gl.glUniform3f(location, *value.tolist())
            elif len(value) == 3:
                gl.glUniformMatrix3fv(location, 1, True, np.ascontiguousarray(value, np.float32))
            else:
                gl.glUniformMatrix4fv(location, 1, True, np.ascontiguousarray(value, np.float32))
