python_tests += {'desktop': {'file': meson.current_source_dir()}}
