subdir('engine')
subdir('server')
subdir('desktop')
