locale_source = files('kex-locale.c')

subdir('engine')
subdir('server')
subdir('desktop')
