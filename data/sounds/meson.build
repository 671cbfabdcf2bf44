sounds = custom_target(
  'sounds',
  output: ['beam.wav', 'explode.wav', 'place.wav', 'win.wav', 'your-turn.wav'],
  command: [find_program('synthesize.py'), '@OUTDIR@'],
)

sound_resources = gnome.compile_resources(
  'kex-sounds',
  'sounds.gresource.xml',
  c_name: 'kex_sounds',
  dependencies: sounds,
)
