# All that sfprint needs, with no administrator, compiler, Homebrew or MSYS2. The starters in this folder use it.
# By hand: conda env create -f environment.yml
name: sfprint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pango
  - pip
  - pip:
      - --constraint requirements.lock
      - --editable .
