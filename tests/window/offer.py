"""Another program that offers data: on the clipboard, and to be dragged from its window.

usage: offer.py [MIME-TYPE FILE]...

It calls GTK through ctypes, which needs no typelib.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path

GTK = ctypes.CDLL("libgtk-4.so.1")


def call(name, *arguments):
    function = getattr(GTK, name)
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def make_provider(mime_type, path):
    data = Path(path).read_bytes()
    return call("gdk_content_provider_new_for_bytes", c_char_p(mime_type.encode()),
                call("g_bytes_new", c_char_p(data), c_size_t(len(data))))


def main():
    call("gtk_init")
    providers = [make_provider(*pair) for pair in zip(sys.argv[1::2], sys.argv[2::2])]
    content = call("gdk_content_provider_new_union", (c_void_p * len(providers))(*providers),
                   c_size_t(len(providers)))

    source = call("gtk_drag_source_new")
    call("gtk_drag_source_set_content", source, content)
    window = call("gtk_window_new")
    call("gtk_window_set_title", window, b"Offer")
    call("gtk_window_set_decorated", window, c_int(0))
    call("gtk_window_set_default_size", window, c_int(100), c_int(100))
    call("gtk_widget_add_controller", window, source)
    call("gtk_window_present", window)
    call("gdk_clipboard_set_content", call("gtk_widget_get_clipboard", window), content)
    while True:
        call("g_main_context_iteration", None, c_int(1))


if __name__ == "__main__":
    main()
