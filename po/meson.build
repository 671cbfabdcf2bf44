i18n.gettext('kex', preset: 'glib')
