from tests.support.data_folder import own_data_folder  # noqa: F401
