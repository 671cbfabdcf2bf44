python_tests += {'engine': {'file': files('test_engine.py'), 'suite': 'unit'}}
