// Checks the Python recipes with ruff and mypy, which it installs into build/python.
import { run } from './shell.js';

const tool = (name: string) => `build/python/bin/${name}`;

run([process.env.PYTHON ?? 'python3', '-m', 'venv', 'build/python']);
run([tool('pip'), 'install', '--quiet', '-r', 'recipes/requirements-lint.txt']);
run([tool('ruff'), 'format', '--check', 'recipes']);
run([tool('ruff'), 'check', 'recipes']);
run([tool('mypy'), '--config-file', 'recipes/pyproject.toml', 'recipes']);
