#include "ui/boards/laser/kex-laser-tools.h"

#include <glib/gi18n.h>

#define GAP 2

struct _KexLaserTools
{
  GtkBox parent_instance;

  GtkWidget *turn_buttons[2]; /* anticlockwise, clockwise */
  GtkWidget *split_button;
  GtkWidget *fire_button;
};

G_DEFINE_FINAL_TYPE (KexLaserTools, kex_laser_tools, GTK_TYPE_BOX)

static void
kex_laser_tools_class_init (KexLaserToolsClass *klass)
{
}

static GtkWidget *
add_button (KexLaserTools *self, GtkWidget *button, const char *name, const char *action)
{
  gtk_widget_set_tooltip_text (button, name);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
kex_laser_tools_init (KexLaserTools *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_css_classes (widget, (const char *[]){ "osd", "toolbar", "laser-tools", NULL });
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_widget_set_visible (widget, FALSE);
  self->turn_buttons[0] =
      add_button (self, gtk_button_new_from_icon_name ("object-rotate-left-symbolic"),
                  _ ("Rotate Anticlockwise"), "laser.turn(false)");
  self->turn_buttons[1] =
      add_button (self, gtk_button_new_from_icon_name ("object-rotate-right-symbolic"),
                  _ ("Rotate Clockwise"), "laser.turn(true)");
  self->split_button = add_button (self, gtk_button_new_from_icon_name ("kex-split-symbolic"),
                                   _ ("Split"), "laser.split");
  /* Translators: a verb. The button ends the turn and fires the laser. */
  self->fire_button =
      add_button (self, gtk_button_new_with_label (_ ("Fire")), _ ("Fire"), "laser.fire");
  gtk_widget_add_css_class (self->fire_button, "suggested-action");
}

void
kex_laser_tools_update (KexLaserTools *self, const KexLaserHand *hand, const KexPosition *position)
{
  const gboolean turns = kex_laser_hand_can_turn (hand, position);
  const gboolean splits = kex_laser_hand_get_piece (hand, position).kind == KEX_LASER_REINFORCED;

  gtk_widget_set_visible (self->turn_buttons[0], turns);
  gtk_widget_set_visible (self->turn_buttons[1], turns);
  gtk_widget_set_visible (self->fire_button, turns);
  gtk_widget_set_visible (self->split_button, splits);
  if (hand->split)
    gtk_widget_add_css_class (self->split_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->split_button, "suggested-action");
  gtk_widget_set_visible (GTK_WIDGET (self), (turns || splits) && !hand->dragging);
}

void
kex_laser_tools_place (KexLaserTools *self, const GtkAllocation *grid, const GtkAllocation *cell)
{
  const int height = gtk_widget_get_height (gtk_widget_get_parent (GTK_WIDGET (self)));
  GtkRequisition size;
  int x, y;

  gtk_widget_get_preferred_size (GTK_WIDGET (self), NULL, &size);
  x = MAX (0, MIN (cell->x + ((cell->width - size.width) / 2), grid->width - size.width));
  y = cell->y + (2 * cell->height) + GAP;
  /* Below the board if there is room, where it covers no piece; else near the piece. */
  if (grid->y + grid->height + size.height <= height)
    y = MIN (grid->height + cell->height, height - grid->y - size.height);
  else if (grid->y + y + size.height > height)
    y = cell->y - cell->height - GAP - size.height;
  gtk_widget_size_allocate (
      GTK_WIDGET (self), &(GtkAllocation){ grid->x + x, grid->y + y, size.width, size.height }, -1);
}
