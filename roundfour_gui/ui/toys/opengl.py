"""Asking for OpenGL, and finding out whether it came."""

from functools import cache

from PySide6.QtGui import QOpenGLContext, QSurfaceFormat


def request_desktop_opengl() -> None:
    """Must come before the QApplication, or some drivers hand out an ES or legacy context."""
    surface = QSurfaceFormat()
    surface.setRenderableType(QSurfaceFormat.RenderableType.OpenGL)
    surface.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    surface.setVersion(3, 3)
    QSurfaceFormat.setDefaultFormat(surface)


@cache
def has_opengl() -> bool:
    """Remote Desktop and old virtual machines often lack version 3.3."""
    context = QOpenGLContext()
    if not context.create() or context.isOpenGLES():
        return False
    return (context.format().majorVersion(), context.format().minorVersion()) >= (3, 3)
