lockstep_layer(style widgets/style PCH widgets USES document LINKS Qt6::Widgets)
lockstep_layer(plot widgets/plot HOT PCH widgets USES style tables scene
    PRIVATE_LINKS Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
lockstep_layer(report widgets/report PCH widgets USES plot PRIVATE_LINKS Qt6::Svg)
lockstep_layer(widgets widgets PCH widgets USES report EXCEPT "/widgets/(style|plot|report)/")
