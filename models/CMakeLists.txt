shallot_layer(shallot_models FOLDERS . LINKS shallot_pdf shallot_gitlab PRECOMPILE <QtCore/QtCore>)
target_link_libraries(shallot_models PRIVATE shallot_assets)
set_target_properties(shallot_models PROPERTIES AUTOMOC ON)
