#include "ui/widgets/kex-columns.h"

#include "ui/widgets/kex-widgets.h"

struct _KexColumns
{
  GtkWidget parent_instance;

  int column_width;
  int spacing;
};

G_DEFINE_FINAL_TYPE (KexColumns, kex_columns, GTK_TYPE_WIDGET)

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_SPACING,
};

static GPtrArray *
list_children (KexColumns *self)
{
  GPtrArray *children = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      g_ptr_array_add (children, child);
  return children;
}

static int
measure_widest (GPtrArray *children)
{
  int widest = 0;

  for (guint i = 0; i < children->len; i++)
    {
      int width;

      gtk_widget_measure (children->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                          NULL);
      widest = MAX (widest, width);
    }
  return widest;
}

static int
count_columns (KexColumns *self, GPtrArray *children, int width)
{
  int wanted = kex_widget_scale_by_text (GTK_WIDGET (self), self->column_width);
  int column = MAX (wanted, measure_widest (children));
  int n_children = MAX (children->len, 1);
  int fitting = CLAMP ((width + self->spacing) / MAX (column + self->spacing, 1), 1, n_children);
  int rows = (n_children + fitting - 1) / fitting;

  return (n_children + rows - 1) / rows;
}

/* Returns the height needed. */
static int
arrange (KexColumns *self, int width, gboolean allocate)
{
  g_autoptr (GPtrArray) children = list_children (self);
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int columns = count_columns (self, children, width);
  int step = (width + self->spacing) / columns;
  GtkAllocation cell = { .width = step - self->spacing };

  for (guint first = 0; first < children->len; first += columns)
    {
      guint end = MIN (first + columns, children->len);

      cell.height = 0;
      for (guint i = first; i < end; i++)
        {
          int height;

          gtk_widget_measure (children->pdata[i], GTK_ORIENTATION_VERTICAL, cell.width, NULL,
                              &height, NULL, NULL);
          cell.height = MAX (cell.height, height);
        }
      for (guint i = first; allocate && i < end; i++)
        {
          int x = (int) (i - first) * step;

          cell.x = mirrored ? width - x - cell.width : x;
          gtk_widget_size_allocate (children->pdata[i], &cell, -1);
        }
      cell.y += cell.height + self->spacing;
    }
  return MAX (cell.y - self->spacing, 0);
}

static void
kex_columns_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  KexColumns *self = KEX_COLUMNS (widget);
  g_autoptr (GPtrArray) children = list_children (self);
  int narrowest = measure_widest (children);
  int column = MAX (narrowest, kex_widget_scale_by_text (widget, self->column_width));
  int one_row = MAX ((int) children->len * (column + self->spacing) - self->spacing, 0);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = narrowest;
      *natural = one_row;
    }
  else
    {
      *minimum = *natural =
          arrange (self, for_size < 0 ? one_row : MAX (for_size, narrowest), FALSE);
    }
}

static GtkSizeRequestMode
kex_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
kex_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (KEX_COLUMNS (widget), width, TRUE);
}

static void
kex_columns_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  KexColumns *self = KEX_COLUMNS (object);

  if (id == PROP_COLUMN_WIDTH)
    self->column_width = g_value_get_int (value);
  else if (id == PROP_SPACING)
    self->spacing = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
kex_columns_dispose (GObject *object)
{
  kex_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (kex_columns_parent_class)->dispose (object);
}

static void
kex_columns_class_init (KexColumnsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = kex_columns_set_property;
  object_class->dispose = kex_columns_dispose;
  widget_class->measure = kex_columns_measure;
  widget_class->get_request_mode = kex_columns_get_request_mode;
  widget_class->size_allocate = kex_columns_size_allocate;

  g_object_class_install_property (
      object_class, PROP_COLUMN_WIDTH,
      g_param_spec_int ("column-width", NULL, NULL, 0, G_MAXINT, 0, flags));
  g_object_class_install_property (object_class, PROP_SPACING,
                                   g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT, 0, flags));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
kex_columns_init (KexColumns *self)
{
}
