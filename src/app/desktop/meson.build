kex_exe = executable('kex', 'main.c', locale_source, dependencies: [ui_dep, page_dep], install: true)
