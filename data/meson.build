subdir('icons')
subdir('settings')
subdir('sounds')
