python = find_program('/usr/bin/python3')
pytest_args = ['-m', 'pytest', '-p', 'no:cacheprovider']
pytest_env = test_env + {
  'KEX_BUILD_DIR': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
}

test(
  'desktop',
  python,
  args: [pytest_args, meson.current_source_dir()],
  env: pytest_env,
  suite: 'system',
  timeout: 300,
)
