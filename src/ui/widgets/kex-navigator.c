#include "ui/widgets/kex-navigator.h"

#include "ui/widgets/kex-widgets.h"

#define FADE_MS 150

struct _KexNavigator
{
  AdwBin parent_instance;

  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (KexNavigator, kex_navigator, ADW_TYPE_BIN)

static void
kex_navigator_class_init (KexNavigatorClass *klass)
{
}

static void
kex_navigator_init (KexNavigator *self)
{
  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_set_hhomogeneous (self->stack, FALSE);
  gtk_stack_set_vhomogeneous (self->stack, FALSE);
  gtk_stack_set_transition_type (self->stack, GTK_STACK_TRANSITION_TYPE_CROSSFADE);
  gtk_stack_set_transition_duration (self->stack, FADE_MS);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

GtkWidget *
kex_navigator_get_top (KexNavigator *self)
{
  g_return_val_if_fail (KEX_IS_NAVIGATOR (self), NULL);

  return gtk_widget_get_last_child (GTK_WIDGET (self->stack));
}

void
kex_navigator_push (KexNavigator *self, GtkWidget *page)
{
  g_return_if_fail (KEX_IS_NAVIGATOR (self));

  gtk_stack_add_child (self->stack, page);
  kex_stack_show (self->stack, page);
  gtk_widget_grab_focus (page);
}

void
kex_navigator_pop_to (KexNavigator *self, GtkWidget *page)
{
  g_return_if_fail (KEX_IS_NAVIGATOR (self));

  kex_stack_show (self->stack, page);
  while (kex_navigator_get_top (self) != page)
    gtk_stack_remove (self->stack, kex_navigator_get_top (self));
}

void
kex_navigator_pop (KexNavigator *self)
{
  g_return_if_fail (KEX_IS_NAVIGATOR (self));

  GtkWidget *below = gtk_widget_get_prev_sibling (kex_navigator_get_top (self));

  if (below != NULL)
    kex_navigator_pop_to (self, below);
}
