fs = import('fs')

# The page for browsers, embedded as it is. Only its translations are made here.
page_files = [
  'gettext.js',
  'index.html',
]
board_files = []
if fs.exists('boards/meson.build')
  subdir('boards')
endif
foreach name : board_files
  page_files += 'boards' / name
endforeach

entries = []
scripts = []
foreach name : page_files
  entries += f'<file>@name@</file>'
  if name.endswith('.js')
    scripts += name
  endif
endforeach

catalogs = []
foreach language : fs.read(meson.project_source_root() / 'po/LINGUAS').split()
  entries += f'<file alias="locale/@language@.json">@language@.json</file>'
  catalogs += custom_target(
    input: [meson.project_source_root() / f'po/@language@.po', scripts],
    output: f'@language@.json',
    command: [find_program('../../build-aux/po-to-json.py'), '@OUTPUT@', '@INPUT@'],
  )
endforeach

page_resources = gnome.compile_resources(
  'kex-page',
  configure_file(
    input: 'page.gresource.xml.in',
    output: 'page.gresource.xml',
    configuration: {'FILES': ''.join(entries)},
  ),
  c_name: 'kex_page',
  source_dir: [meson.current_source_dir(), meson.current_build_dir()],
  dependencies: catalogs,
)

# Linked whole, since nothing refers to the constructor that registers the resource.
page_dep = declare_dependency(
  link_whole: static_library('kex-page', page_resources, dependencies: gio_dep),
)
