project(
  'kex',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.kexgame.Kex'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
gnutls_dep = dependency('gnutls')
# wslay has no pkg-config file on Debian.
web_deps = [
  dependency('libmicrohttpd', version: '>= 0.9.75'),
  cc.find_library('wslay', has_headers: 'wslay/wslay.h'),
]
avahi_deps = [dependency('avahi-client'), dependency('avahi-glib')]
# libnatpmp has no pkg-config file on Debian.
router_deps = [dependency('miniupnpc'), cc.find_library('natpmp', has_headers: 'natpmp.h')]
gtk_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
qrencode_dep = dependency('libqrencode')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('KEX_APP_ID', app_id)
config.set_quoted('KEX_VERSION', meson.project_version())
config.set_quoted('KEX_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('KEX_DATA_DIR', get_option('prefix') / get_option('datadir') / 'kex')
config.set_quoted('GETTEXT_PACKAGE', 'kex')
configure_file(output: 'config.h', configuration: config)

# Pinned to Debian 12, the oldest platform supported, so that newer libraries neither offer
# calls it lacks nor warn about calls it needs.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Kex"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('src/web')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
