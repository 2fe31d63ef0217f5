"""The mathematics behind «Tablas», as short tasks on a `Table`."""
