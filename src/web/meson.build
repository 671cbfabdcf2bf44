fs = import('fs')

# The page for browsers, embedded as it is. Only its translations are made here.
page_files = [
  'alerts.js',
  'app.js',
  'art/kex-rules.svg',
  'art/kex.svg',
  'art/laser-rules.svg',
  'art/laser.svg',
  'gettext.js',
  'index.html',
  'live-tables.js',
  'main.js',
  'net/connection.js',
  'net/move.js',
  'net/protocol.js',
  'net/search.js',
  'play.js',
  'sound.js',
  'state/chat-input.js',
  'state/chats.js',
  'state/colors.js',
  'state/party.js',
  'state/scoreboard.js',
  'state/session.js',
  'state/settings.js',
  'state/signal.js',
  'state/storage.js',
  'state/table.js',
  'state/teams.js',
  'state/tournament.js',
  'state/visit.js',
  'state/wall.js',
  'style/base.css',
  'style/chat.css',
  'style/entrance.css',
  'style/icons.css',
  'style/lobby.css',
  'style/party.css',
  'style/results.css',
  'style/screen.css',
  'style/sheet.css',
  'views/actions.js',
  'views/big-screen.js',
  'views/chat.js',
  'views/dom.js',
  'views/entrance.js',
  'views/header.js',
  'views/how-to-play.js',
  'views/live-table.js',
  'views/lobby.js',
  'views/menu.js',
  'views/moves.js',
  'views/notice.js',
  'views/page.js',
  'views/people.js',
  'views/phrases.js',
  'views/player-sheet.js',
  'views/result.js',
  'views/score-table.js',
  'views/seating.js',
  'views/seats.js',
  'views/setup.js',
  'views/standings.js',
  'views/team-phrases.js',
  'views/teams.js',
  'views/tournament-setup.js',
  'views/tournament.js',
  'views/waiting-room.js',
  'views/widgets.js',
]
subdir('boards')
foreach name : board_files
  page_files += 'boards' / name
endforeach

entries = [f'<file alias="icon.svg">@app_id@.svg</file>']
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
  source_dir: ['.', meson.project_source_root() / 'data/icons'],
  dependencies: catalogs,
)

# Linked whole, since nothing refers to the constructor that registers the resource.
page_dep = declare_dependency(
  link_whole: static_library('kex-page', page_resources, dependencies: gio_dep),
)
