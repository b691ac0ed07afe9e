# UNTRIED: a GitHub Actions workflow that builds with MSVC and vcpkg. To use it, copy it to .github/workflows.
name: Windows with MSVC
on: workflow_dispatch

jobs:
  # vcpkg has none of these.
  data:
    runs-on: ubuntu-24.04
    steps:
      - run: |
          sudo apt-get update
          sudo apt-get install -y wordnet-base hunspell-en-us hunspell-en-gb fonts-nanum fonts-dejavu-core
          mkdir -p data/fonts data/licences
          cp -rL /usr/share/wordnet /usr/share/hunspell data
          cp /usr/share/fonts/truetype/{nanum/NanumBarunGothic{,Bold},dejavu/DejaVuSansMono{,-Bold}}.ttf data/fonts
          cp -rL /usr/share/common-licenses data/licences
          for package in wordnet-base hunspell-en-us hunspell-en-gb fonts-nanum fonts-dejavu-core; do
            cp "/usr/share/doc/$package/copyright" "data/licences/$package.txt"
          done
      - uses: actions/upload-artifact@v4
        with: {name: data, path: data}

  build:
    needs: data
    runs-on: windows-2022
    env:
      DATA: ${{ github.workspace }}/build/data
      WORDNET_DIR: ${{ github.workspace }}/build/data/wordnet
      DICPATH: ${{ github.workspace }}/build/data/hunspell
      QT_QPA_FONTDIR: ${{ github.workspace }}/build/data/fonts
      QT_PLUGIN_PATH: ${{ github.workspace }}/build/vcpkg_installed/x64-windows/Qt6/plugins
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: data, path: build/data}
      # Building Qt takes hours, so keep what vcpkg has built.
      - uses: actions/cache@v4
        with:
          path: ~/AppData/Local/vcpkg/archives
          key: vcpkg-${{ hashFiles('vcpkg.json') }}
      - name: Build, test and package
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $studio = vswhere -latest -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -SkipAutomaticLocation
          $env:VCPKG_ROOT = $env:VCPKG_INSTALLATION_ROOT
          cmake --preset windows "-DSHALLOT_DICTIONARIES=$env:DATA/hunspell" "-DSHALLOT_FONTS=$env:DATA/fonts" `
            "-DSHALLOT_LICENCES=$env:DATA/licences"
          Get-ChildItem build/vcpkg_installed/x64-windows/share/*/copyright |
            ForEach-Object { Copy-Item $_ "$env:DATA/licences/$($_.Directory.Name).txt" }
          cmake --build --preset windows
          # Many of the other suites need the programs of packaging/packages-test.txt.
          ctest --preset windows -R 'test_windows|test_portability'
          cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with: {name: shallot-windows, path: build/packages/shallot-*}
