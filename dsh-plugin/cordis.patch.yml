- insert:
    - id: sidebar-browser
      name: sidebar-browser-dsh
