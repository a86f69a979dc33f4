lockstep_layer(run models/run HOT PCH std LINKS Threads::Threads PRIVATE_LINKS FastFloat::fast_float)
lockstep_layer(analysis models/analysis HOT PCH std USES run PRIVATE_LINKS fmt::fmt PkgConfig::RE2)
lockstep_layer(sources models/sources HOT PCH core USES run LINKS Qt6::Core lockstep_resources nlohmann_json::nlohmann_json
    PRIVATE_LINKS LibArchive::LibArchive PkgConfig::RE2 PkgConfig::ICU PkgConfig::ISAL)
lockstep_layer(readers models/readers HOT PCH core USES sources
    LINKS lockstep_resources nlohmann_json::nlohmann_json PkgConfig::ISAL
    PRIVATE_LINKS FastFloat::fast_float simdjson::simdjson fmt::fmt PkgConfig::RE2 PkgConfig::YAML LibArchive::LibArchive
    PkgConfig::SQLITE)
lockstep_order(readers assemble inference speed numbers json records markers formats formats/other formats/text formats/table
    formats/json formats/profiles formats/* files folders . follow masking exports)
target_include_directories(lockstep_readers SYSTEM PRIVATE "${PROTOZERO_INCLUDE_DIR}")
lockstep_layer(text models/text PCH core USES analysis LINKS Qt6::Core)
lockstep_layer(review models/review PCH core USES readers text)
lockstep_layer(summary models/summary PCH core USES review)
lockstep_layer(document models/document PCH core USES summary PRIVATE_LINKS PkgConfig::XLSX)
lockstep_layer(tables models/tables PCH core USES document)
lockstep_layer(scene models/scene HOT PCH core USES document)
