#include "ui/kex-shortcuts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const struct
{
  const char *title, *keys;
} entries[] = {
  /* An entry without keys begins a group. GTK names the keys, so they are untranslated. */
  { N_ ("Board") },
  { N_ ("Go Left or Right"), "Left Right" },
  { N_ ("Go Up or Down"), "Up Down" },
  { N_ ("Play There, or Pick Up a Piece"), "Return" },
  { N_ ("Skip the Animation, or Put the Piece Back"), "Escape" },

  { N_ ("Laser Battle") },
  { N_ ("Rotate Clockwise"), "r" },
  { N_ ("Rotate Anticlockwise"), "<Shift>r" },
  { N_ ("Split a Reinforced Shield"), "s" },
  { N_ ("Flip Board"), "<Control>f" },

  { N_ ("Match") },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Show Threats"), "<Control><Shift>h" },
  { N_ ("Rematch"), "<Control>r" },
  { N_ ("Review Match"), "<Control>e" },
  { N_ ("Save the Game"), "<Control>s" },
  { N_ ("Copy the Game"), "<Control>c" },

  { N_ ("Party") },
  { N_ ("Chat"), "<Control>m" },
  { N_ ("Complete a Name"), "Tab" },
  { N_ ("New Table"), "<Control>t" },
  { N_ ("Show Players and Chat"), "F9" },
  { N_ ("Presentation"), "F11" },

  { N_ ("Review") },
  { N_ ("Step Through the Moves"), "Left Right" },
  { N_ ("Go to the Start or End"), "Home End" },
  { N_ ("Play or Pause"), "space" },
  { N_ ("Previous Turning Point"), "<Control>Left" },
  { N_ ("Next Turning Point"), "<Control>Right" },

  { N_ ("General") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Host a Game"), "<Control><Shift>n" },
  { N_ ("Join by Address"), "<Control>j" },
  { N_ ("Open a Game"), "<Control>o" },
  { N_ ("Paste a Game"), "<Control>v" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("How to Play"), "F1" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

static GtkWidget *
row_new (const char *title, const char *keys)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  g_auto (GStrv) each = g_strsplit (keys, " ", 0);

  for (guint i = 0; each[i] != NULL; i++)
    {
      GdkModifierType modifiers = 0;
      guint key = 0;
      g_autofree char *name = NULL;

      gtk_accelerator_parse (each[i], &key, &modifiers);
      name = gtk_accelerator_get_label (key, modifiers);
      adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", name, "valign",
                                                    GTK_ALIGN_CENTER, "css-classes",
                                                    (const char *[]){ "key", NULL }, NULL));
    }
  return GTK_WIDGET (row);
}

void
kex_shortcuts_show (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  AdwPreferencesPage *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWindow *window =
      g_object_new (ADW_TYPE_WINDOW, "title", _ ("Keyboard Shortcuts"), "content", box,
                    "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                    "default-width", 520, "default-height", 640, NULL);
  GtkEventController *escape = gtk_shortcut_controller_new ();
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].keys != NULL)
      adw_preferences_group_add (group, row_new (_ (entries[i].title), entries[i].keys));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (entries[i].title), NULL);
        adw_preferences_page_add (page, group);
      }

  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, GTK_WIDGET (page));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (escape),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), escape);
  gtk_window_present (window);
}
